export { blankSecrets, findSecrets, redact, redactValue } from '../core/secrets/redact.js';
