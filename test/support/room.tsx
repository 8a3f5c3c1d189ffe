import { render } from 'ink-testing-library';
import type { RoomView } from '../../source/state/app/room';
import { unstyled } from '../../source/text/width';
import { RoomApp } from '../../source/ui/app/room-app';

/** The room's screen, 100 columns wide unless told. */
export function roomText(view: RoomView, height = 30, width = 100) {
  const follow = (show) => (show(view), () => {});
  const room = (
    <RoomApp
      width={width}
      height={height}
      look={{ hasColor: false, isAscii: false }}
      follow={follow}
      onIdle={() => {}}
      onNeeds={() => {}}
    />
  );
  const ink = render(room);
  Object.defineProperty(ink.stdout, 'columns', { value: width });
  ink.rerender(room);
  const text = unstyled(ink.lastFrame()!);
  ink.unmount();
  return text;
}
