export { readScanLog } from './activity.js';
export { readDetectorConfig } from './config.js';
export { scan } from './scan.js';
