export const NAME = 'slop-advisor';
export const VERSION = '0.1.0';
