#!/usr/bin/env node
import { start } from './lib/index.js';

await start('action', `${import.meta.dirname}/assets`);
