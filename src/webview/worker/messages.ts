// The messages between the page and its worker. The page also relays the extension's, so that a stroke and the
// Ctrl+S after it take one road and arrive in order.
import type { Census } from '../../engine/cells/cells';
import type { Run } from '../../engine/cells/runs';
import type { Rect, Size } from '../../engine/geometry';
import type { Motion } from '../../engine/playback/playback';
import type { Speed } from '../../engine/playback/speed';
import type { Camera } from '../../engine/view/camera';
import type { Picture } from '../../engine/view/raster';
import type { Intent } from '../../engine/world/intent';
import type { Settings } from '../../engine/world/world';
import type { Complaint, FromWebview, ToWebview } from '../../protocol';

export interface View {
  readonly camera: Camera;
  readonly screen: Size;
  /** The worker moves the camera when the pattern leaves the view. The page would always be a frame late. */
  readonly isFollowing: boolean;
}

export type Action =
  | 'run'
  | 'pause'
  | 'step'
  | 'reset'
  | 'keep'
  | 'undo'
  | 'undo-edit'
  | 'redo'
  | 'save'
  | 'keep-and-save'
  | 'save-as-new'
  | 'go-to-generation'
  | 'dismiss';

export type ToWorker =
  | ToWebview
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'speed'; readonly speed: Speed }
  | { readonly type: 'view'; readonly view: View }
  /** A run holds still until the stroke ends. */
  | { readonly type: 'stroke-start' }
  | { readonly type: 'stroke'; readonly runs: readonly Run[] }
  | { readonly type: 'change'; readonly intent: Extract<Intent, { kind: 'settings' | 'randomise' | 'clear' }> };

export type Notice =
  | { readonly kind: 'kept-by-painting'; readonly generation: number }
  | { readonly kind: 'preview-not-saved'; readonly saved: number; readonly shown: number }
  | { readonly kind: 'warnings'; readonly warnings: readonly Complaint[] }
  | { readonly kind: 'trouble'; readonly message: string; readonly isOutOfMemory?: boolean };

/** Why there is no world to show. */
export interface Breakage extends Complaint {
  readonly isOutOfMemory?: boolean;
}

/** The world on screen. */
export interface Status {
  /** The document's, so `settings.generation` is the one that the file holds. */
  readonly settings: Settings;
  readonly generation: number;
  readonly census: Census;
  /** Measured for unbounded worlds only. */
  readonly bounds: Rect | undefined;
  readonly motion: Motion;
  readonly speed: Speed;
}

/** All that the page shows. */
export interface Frame {
  /** While the text is broken, the last good world, if there has been one. */
  readonly status: Status | undefined;
  readonly breakage: Breakage | undefined;
  readonly isReadOnly: boolean;
  readonly notice: Notice | undefined;
  readonly picture: Picture | undefined;
  readonly camera: Camera | undefined;
  /** How many `stroke` and `view` messages it takes account of. */
  readonly strokes: number;
  readonly views: number;
}

export type FromWorker =
  { readonly type: 'frame'; readonly frame: Frame } | { readonly type: 'relay'; readonly message: FromWebview };
