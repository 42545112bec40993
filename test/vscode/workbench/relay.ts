// A slow line to the tests' own server. Playwright's `routeWebSocket` will not do: there a short binary message can
// overtake a long one, and VS Code's connection then jams.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Holds all that passes, either way, for `link.milliseconds`, which a test may raise at any time. */
export async function startRelay(address: string, link: { milliseconds: number }) {
  const [host, port] = address.split(':');
  const later = (act: () => void) => setTimeout(act, link.milliseconds);
  function carry(from: Socket, to: Socket) {
    from.setNoDelay();
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }
  const relay = createServer((near) => {
    const far = connect(Number(port), host);
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, host), 'listening');
  return { address: `${host}:${(relay.address() as AddressInfo).port}`, stop: () => relay.close() };
}
