local EXPORT_MASTER_SYSTEM = 4

return require("phaseshift.resources").module("sms/cartridge")("sms", EXPORT_MASTER_SYSTEM)
