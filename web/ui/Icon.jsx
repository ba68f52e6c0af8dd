const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14m-6-6 6 6 6-6",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  error: `${RING}M9 9l6 6m0-6-6 6`,
  external: "M14 4h6v6m0-6-9 9M18 14v6H4V6h6",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  forward: "M5 12h14m-6-6 6 6-6 6",
  info: `${RING}M12 11v5m0-8v.01`,
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5l-1 1M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1-1",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  play: "M7 4.5v15L19 12z",
  plus: "M5 12h14m-7-7v14",
  previous: "m15 5-7 7 7 7",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 15.5",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  step: "M6 5v14l10-7zM19 5v14",
  success: `${RING}M8 12.5l3 3 5-6`,
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 16V5m-5 4 5-5 5 5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4m0 3v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** A picture beside words, never in place of them. @param {{name: IconName}} props */
export function Icon({ name }) {
  return (
    <svg
      class="icon"
      aria-hidden="true"
      viewBox="0 0 24 24"
      width="1.2em"
      height="1.2em"
      fill="none"
      stroke="currentColor"
      stroke-width="1.9"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
