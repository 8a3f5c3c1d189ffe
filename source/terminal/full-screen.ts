import chalk from 'chalk';
import { render } from 'ink';
import { Component, createElement, type ReactElement, type ReactNode } from 'react';
import type { Look, Window } from '../text/look';
import { KeyQueue } from './key-queue';
import { Painter } from './painter';
import { type StopSignal, whenHungUp, whenStopped } from './signals';

/** An error boundary. Ink's own draws the error on the alternate screen, where it is lost on exit. */
class CrashBarrier extends Component<{ onCrash: (error: unknown) => void; children?: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): object {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}

/**
 * Runs an Ink app on the alternate screen until it exits, fails or a signal stops it.
 * However it ends, the terminal is left as it was found.
 */
export async function runFullScreen(
  view: (window: Window) => ReactElement,
  look: Look,
): Promise<StopSignal | undefined> {
  const stopped = Promise.race([whenStopped(), whenHungUp()]);
  const { stdin, stdout } = process;
  const keys = new KeyQueue();
  const painter = new Painter(stdout, look);
  let onCrash: (error: unknown) => void;
  const crashed = new Promise<never>((_, reject) => (onCrash = reject));
  const draw = (): ReactElement =>
    createElement(
      CrashBarrier,
      { onCrash },
      view({
        width: painter.columns,
        height: painter.rows,
        onIdle: keys.onIdle,
        onNeeds: painter.onNeeds,
      }),
    );

  const takeOver = (): void => {
    stdin.setRawMode(true);
    painter.open();
  };
  const handBack = (): void => {
    painter.close();
    stdin.setRawMode(false);
  };
  const redraw = (): void => {
    painter.invalidate();
    app.rerender(draw());
  };
  const suspend = (): void => {
    handBack();
    process.off('SIGTSTP', suspend);
    // The whole job stops, npx and all, as it would for Ctrl+Z outside raw mode. `fg` returns here.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    resume();
  };
  const resume = (): void => {
    // The shell has turned raw mode off, and Node would believe that it is still on.
    stdin.setRawMode(false);
    takeOver();
    // The window may have been resized meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
  };

  // Level 0 would remove the text cursor too, so it is the painter that leaves colour out.
  chalk.level = 2;
  takeOver();
  process.on('exit', handBack);
  const app = render(draw(), {
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: painter as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  stdin.setEncoding('utf8').on('data', (input: string) => keys.receive(input));
  stdout.on('resize', redraw);
  if (process.platform !== 'win32') {
    keys.on('suspend', suspend);
    process.on('SIGTSTP', suspend).on('SIGCONT', resume);
  }

  try {
    return await Promise.race([crashed, app.waitUntilExit().then(() => undefined), stopped]);
  } finally {
    stdout.off('resize', redraw);
    process.off('SIGCONT', resume);
    handBack();
    app.unmount();
    stdin.pause();
  }
}
