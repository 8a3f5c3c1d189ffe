import { createContext, useContext } from 'react';
import type { Look } from '../text/look';

export type Area = { width: number; height: number };

export const SMALLEST_WINDOW: Area = { width: 60, height: 16 };

/** The rows at which a ball or a banner stops growing on the laptop. */
export const TALLEST_BANNER = 7;

export const LookContext = createContext<Look>({ hasColor: true, isAscii: false });
export const AreaContext = createContext<Area>(SMALLEST_WINDOW);

export function useLook(): Look {
  return useContext(LookContext);
}

/** The space inside the nearest pane, or else between the header and the footer. */
export function useArea(): Area {
  return useContext(AreaContext);
}

/** The space between the header and the footer. Keys go on working in a window that is too small. */
export function bodyOf(window: Area): Area {
  return {
    width: Math.max(window.width, SMALLEST_WINDOW.width),
    height: Math.max(window.height, SMALLEST_WINDOW.height) - 2,
  };
}

export function insideBorder({ width, height }: Area): Area {
  return { width: width - 2, height: height - 2 };
}

export function fitsWindow({ width, height }: Area): boolean {
  return width >= SMALLEST_WINDOW.width && height >= SMALLEST_WINDOW.height;
}
