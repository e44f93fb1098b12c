#!/usr/bin/env node
import { start } from './lib/index.js';

await start('cli', `${import.meta.dirname}/assets`);
