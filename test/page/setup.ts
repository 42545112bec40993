import { chromium } from '../vscode/workbench/programs';

export default function setup(project) {
  project.provide('chromium', chromium());
}
