#!/usr/bin/env node
import { start } from './lib/index.js';

await start('benchmark', `${import.meta.dirname}/assets`);
