-- `--draw compact`: every piece is clipped from a list.
return require("phaseshift.resources").module("common/vdp/shadow").renderer()
