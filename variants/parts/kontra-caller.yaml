format: 1
name: kontra-caller
description: Who said kontra, for Slovenian house rules that single that player out.
define:
  caller:
    of: claim
    # A sheet need not name a lone opponent, and may name the caller beside a higher level.
    is: >-
      if size(seats - claim.side) == 1 then seats - claim.side
      else if known(claim.doubler(1)) or not claim.doublers - claim.side then claim.doubler(1)
      else claim.doublers - claim.side
