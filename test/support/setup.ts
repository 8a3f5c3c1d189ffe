import chalk from 'chalk';
import fc from 'fast-check';

chalk.level = 2;
fc.configureGlobal({ seed: 75 });
