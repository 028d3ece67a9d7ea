local INTERNATIONAL_GAME_GEAR = 7

return require("phaseshift.resources").module("sms/cartridge")("gg", INTERNATIONAL_GAME_GEAR)
