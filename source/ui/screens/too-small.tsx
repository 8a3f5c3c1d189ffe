import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Area, SMALLEST_WINDOW } from '../display';

export function TooSmall({ width, height }: Area): ReactNode {
  return (
    <Box width={width} height={height} alignItems="center" justifyContent="center">
      <Text>
        Parlour needs {SMALLEST_WINDOW.width}×{SMALLEST_WINDOW.height}, and this window is {width}×
        {height}. Keys still work.
      </Text>
    </Box>
  );
}
