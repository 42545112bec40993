// Installs Chromium if it is missing. The two halves of `npm test` both need it, and must not both install it.
import { chromium } from '../test/vscode/workbench/programs';

console.log(`Chromium is at ${chromium()}`);
