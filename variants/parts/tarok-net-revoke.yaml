format: 1
name: tarok-net-revoke
description: The revoke of the Tarok.net rule book, for any number of players.
scoring:
  revoke-radl:
    text: A radl doubles a revoke only if the culprit is the declarer.
    to: if contract.declared and revoked == declarer and radl(declarer) > 0 then revoked else nobody
