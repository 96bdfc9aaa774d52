import { disc, path, repeat } from "../../svg.ts";
import { bright, line, oval, turned } from "../parts/shapes.ts";
import { outdoors } from "../sky.ts";

/** Draws light, orbits and ribbons, which claim no place. */
export const neutral = outdoors((r, { x, y, size }) => {
  const orbit = (i: number): string => {
    const [radius, angle] = [size + 44 + i * (40 + i * 7), r(0, 628) / 100];
    return (
      line("sun", 2, oval(x, y, radius), 0.75 - i * 0.1) +
      turned(
        x,
        y,
        r(0, 360),
        line(i % 2 ? "lamp" : "far", 7 - i, `M${radius} 0A${radius} ${radius} 0 0 1 0 ${radius}`, 0.55),
      ) +
      disc(i % 2 ? "far" : "lamp", x + radius * Math.cos(angle), y + radius * Math.sin(angle), r(4, 12))
    );
  };
  const [swing, lift] = [r(60, 130), r(130, 210)];
  const ribbon = (i: number): string => {
    const edge = `M0 ${300 + i * 24}C${330 + i * 30} ${300 - swing + i * 36} ${720 - i * 20} ${400 + swing - i * 12} 1200 ${340 - lift + i * 44}`;
    return (
      path(["haze", "far", "far", "mid", "near"][i] ?? "near", `${edge}V480H0z`, 0.42 + i * 0.06) +
      line("sun", 1.2, edge, 0.45)
    );
  };
  const sparks = repeat(6, () => `M${r(560, 1180)} ${r(50, 260)}q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8`);
  return repeat(5, orbit) + bright(sparks, 0.8) + repeat(5, ribbon);
});
