import { writersWith } from '../engine';

export const WRITERS = writersWith(() => VIEWER_SOURCE);
