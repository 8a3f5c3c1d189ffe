const CTRL_C = '\x03';

/** Reads from a terminal without showing what is typed. Raw mode swallows Ctrl+C, so that is passed on. */
export async function withoutEcho<T>(read: () => Promise<T>): Promise<T> {
  const { stdin } = process;
  if (!stdin.isTTY) return read();
  const passOnInterrupt = (data: Buffer | string): void => {
    if (data.includes(CTRL_C)) process.emit('SIGINT', 'SIGINT');
  };
  stdin.setRawMode(true).on('data', passOnInterrupt);
  try {
    return await read();
  } finally {
    stdin.setRawMode(false).off('data', passOnInterrupt);
  }
}
