import os
import shutil
import subprocess
import sys
import zipfile

from helpers import ROOT


def test_a_wheel_holds_everything_and_runs_from_any_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in ("engine", "grammar", "variants"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    expected = {
        ("tarok/" + path.relative_to(source).as_posix()).replace("tarok/engine/", "tarok/")
        for path in source.glob("*/**/*")
        if path.is_file()
    }
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == expected
        wheel.extractall(site)
    script = "import tarok; print(tarok.__file__, tarok.load('slovenian').layers[0].path)"
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
    )
    assert done.stdout.count(str(site)) == 2
