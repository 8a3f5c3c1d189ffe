import { render } from 'ink-testing-library';
import type { RoomView } from '../../source/state/app/room';
import { unstyled } from '../../source/text/width';
import { RoomApp } from '../../source/ui/room-app';

/** The room's screen, 100 columns wide. */
export function roomText(view: RoomView, height = 30) {
  const follow = (show) => (show(view), () => {});
  const room = (
    <RoomApp
      width={100}
      height={height}
      look={{ hasColor: false, isAscii: false }}
      follow={follow}
      onIdle={() => {}}
      onNeeds={() => {}}
    />
  );
  const ink = render(room);
  ink.rerender(room);
  const text = unstyled(ink.lastFrame()!);
  ink.unmount();
  return text;
}
