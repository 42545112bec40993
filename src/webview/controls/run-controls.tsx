import type { VNode } from 'preact';
import { describeSpeed, speedsFor } from '../../engine/playback/speed';
import { IconButton } from './buttons';
import { isAhead, type EditorProps } from './editor';
import { Select } from './select';

export function RunControls({ status, link }: EditorProps): VNode {
  const isPaused = status.motion.kind === 'paused';
  // The speed may be one that only an unbounded world offers, chosen before the edges were changed.
  const speeds = [...new Set([...speedsFor(status.settings.space), status.speed])].sort((a, b) => a - b);
  return (
    <div class="group">
      <IconButton
        icon={isPaused ? 'play' : 'debug-pause'}
        label={isPaused ? 'Run' : 'Pause'}
        onClick={() => link.act(isPaused ? 'run' : 'pause')}
      />
      <IconButton icon="debug-step-over" label="Step" onClick={() => link.act('step')} />
      <IconButton icon="debug-restart" label="Reset" disabled={!isAhead(status)} onClick={() => link.act('reset')} />
      <Select
        label="Speed"
        hint="Speed, in generations a second or a frame"
        value={String(status.speed)}
        options={speeds.map((speed) => ({ value: String(speed), text: describeSpeed(speed) }))}
        onChoose={(value) => link.send({ type: 'speed', speed: Number(value) })}
      />
    </div>
  );
}
