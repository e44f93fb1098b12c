// The ledger's own receipts use these, so nothing else may. A schema's pattern has no flags, hence both cases of each letter.
export const RESERVED_SERVICE = /^[Aa][Dd][Vv][Ii][Ss][Oo][Rr]$/;
export const RESERVED_ACTION = /^[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn]:/;
