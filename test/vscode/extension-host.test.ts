import { it } from 'vitest';
import { BLINKER } from '../support/worlds';
import { expectSuiteToPass } from './workbench/fixtures';

it('passes the extension-host suite', () =>
  expectSuiteToPass('test/vscode/host-suite.ts', {
    ...BLINKER,
    'broken.life.json': '{"egdes": "dead",\n"cells": [".Q"]}',
  }));
