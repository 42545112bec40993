// A mouse's wheel zooms, two fingers on a trackpad pan, and a pinch zooms. A browser reports all three as a wheel.
import type { Preferences } from '../../protocol';

type WheelTurn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;

/** A pan is in CSS pixels. */
export type WheelMeaning = { readonly zoom: number } | { readonly dx: number; readonly dy: number };

const WHEEL_PIXELS_TO_DOUBLE = 240;
const PINCH_PIXELS_TO_DOUBLE = 70;
const PIXELS_IN_A_LINE = 40;
/** On macOS a slow wheel moves by multiples of this, where a trackpad moves by whole pixels. */
const MAC_NOTCH = 4.000244140625;
const PAUSE_MILLISECONDS = 200;

export class Wheel {
  preference: Preferences['wheel'] = 'auto';
  private isTrackpad = false;
  private lastAt = -Infinity;

  meaningOf({ deltaX, deltaY, deltaMode, ctrlKey, timeStamp }: WheelTurn): WheelMeaning {
    const unit = deltaMode === 0 ? 1 : PIXELS_IN_A_LINE;
    const [dx, dy] = [deltaX * unit, deltaY * unit];
    // Fingers start gently and may then flick as far as a notch, so only the start of a movement tells them apart.
    const isGentle = Math.abs(dy) < PIXELS_IN_A_LINE;
    if (timeStamp - this.lastAt > PAUSE_MILLISECONDS) this.isTrackpad = dx !== 0 || (isGentle && dy % MAC_NOTCH !== 0);
    this.lastAt = timeStamp;

    if (ctrlKey) return { zoom: 2 ** (-dy / (isGentle ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE)) };
    const pans = this.preference === 'auto' ? this.isTrackpad : this.preference === 'pan';
    return pans || Math.abs(dx) > Math.abs(dy) ? { dx, dy } : { zoom: 2 ** (-dy / WHEEL_PIXELS_TO_DOUBLE) };
  }
}
