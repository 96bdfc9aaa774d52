<!-- Shows who is tied to whom. It is dragged and zoomed like any map, and a click on someone centres it on them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { neighbourhood, type Ends, type Link } from "../../text/ties.ts";
  import { makeClickable } from "../clickable.ts";
  import { directoryOf } from "../../client/directory.ts";
  import { getUi } from "../context.ts";
  import Button from "../parts/Button.svelte";
  import ProgressBar from "../parts/ProgressBar.svelte";
  import { faintTiesToDraw, sharedText, type Company } from "./company.ts";
  import { arcOf, framed, lanesOf } from "./map-geometry.ts";
  import { layOut, type Place } from "./map-layout.ts";
  import MapList from "./MapList.svelte";

  const { live, pictures, t } = getUi();

  interface Props {
    links: Link[];
    company: Company;
    /** The map shows these and those around them. Without any, it shows everyone. */
    seeds: string[];
    onpick: (id: string) => void;
  }
  const MOST = 400;
  /** Beyond this many, pictures would be too small to make out, and slow to draw. */
  const PICTURED = 60;
  /** From further away than this zoom, most words are left out. */
  const FAR = 0.45;
  const { links, company, seeds, onpick }: Props = $props();
  const directory = $derived(directoryOf(live.view));
  const { all } = $derived(directory);
  const picked = $derived(seeds.length === 1 ? seeds[0] : undefined);
  const faint = $derived(faintTiesToDraw(company, links, (id) => Boolean(directory.get(id)?.seat), picked));
  /** A character has met almost everyone, so a faint tie leads only one step from those who are sought. */
  const nodes = $derived.by(() => {
    const sought = new Set(seeds);
    const near = faint.filter(({ from, to }) => !sought.size || sought.has(from) || (!picked && sought.has(to)));
    return neighbourhood(all, [...links, ...near], seeds, MOST);
  });
  const ids = $derived(new Set(nodes.map(({ id }) => id)));
  const isDrawn = ({ from, to }: Ends): boolean => ids.has(from) && ids.has(to);
  const edges = $derived(links.filter(isDrawn));
  const faintEdges = $derived(faint.filter(isDrawn));
  const allEdges = $derived([...edges, ...faintEdges]);
  const lanes = $derived(lanesOf(edges));
  const shape = $derived(JSON.stringify([[...ids], allEdges.map(({ from, to }) => [from, to])]));
  /** Those with the most ties are named even from afar. */
  const hubs = $derived.by(() => {
    const ends = Map.groupBy(
      allEdges.flatMap(({ from, to }) => [from, to]),
      (id) => id,
    );
    return [...ends]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, 10)
      .map(([id]) => id);
  });
  let laidOut = new Map<string, Place>();
  let places = $state.raw(laidOut);
  let [width, height] = $state([800, 400]);
  let eye = $state({ x: 0, y: 0, zoom: 1 });
  /** Words keep their size as the map shrinks, so the ties between one pair move apart to match. */
  const laneWidth = $derived(Math.max(24, 20 / eye.zoom));
  let hovered = $state<string>();
  let dragged = 0;

  function fit(): void {
    // A box that is not on screen has no size yet, and is fitted again when it gets one.
    if (laidOut.size) ({ places, eye } = framed(laidOut, width || 1, height || 1));
  }

  $effect(() => {
    const work = new AbortController();
    if (shape)
      void untrack(() => layOut([...ids], allEdges, laidOut, work.signal)).then((laid) => {
        laidOut = laid ?? laidOut;
        if (laid) fit();
      });
    return () => work.abort();
  });

  $effect(() => {
    if (width && height) untrack(fit);
  });

  function zoomBy(factor: number): void {
    eye.zoom = Math.min(3, Math.max(0.05, eye.zoom * factor));
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
  }

  function onpointermove({ buttons, movementX, movementY }: PointerEvent): void {
    if (!buttons) return;
    dragged += Math.abs(movementX) + Math.abs(movementY);
    eye.x -= movementX / eye.zoom;
    eye.y -= movementY / eye.zoom;
  }

  const clickable = (id: string) => (node: SVGElement) => makeClickable(node, () => dragged < 5 && onpick(id));
  const isNear = ({ from, to }: Ends): boolean => [from, to].includes(hovered ?? picked ?? "");
</script>

<div class="ot-stack ot-chart">
  <div class="ot-map" bind:clientWidth={width} bind:clientHeight={height} style:--zoom={eye.zoom}>
    <svg
      role="group"
      aria-label={t("map.title")}
      viewBox="{eye.x - width / eye.zoom / 2} {eye.y - height / eye.zoom / 2} {width / eye.zoom} {height / eye.zoom}"
      class={[eye.zoom < FAR && "ot-far"]}
      {onwheel}
      {onpointermove}
      onpointerdown={() => (dragged = 0)}
      onpointerup={() => setTimeout(() => (dragged = 0))}
    >
      {#each faintEdges as edge, i (i)}
        {const [a, b] = $derived([places.get(edge.from), places.get(edge.to)])}
        {#if a && b}
          {const { path, middle, turn } = $derived(arcOf(a, b, 0))}
          <g aria-hidden="true" class={["ot-faint", isNear(edge) && "ot-on"]}>
            <path d={path} />
            {#if hovered && isNear(edge) && eye.zoom >= FAR}
              <text transform="translate({middle.x} {middle.y}) rotate({turn})" dy="-4">{sharedText(edge, t)}</text>
            {/if}
          </g>
        {/if}
      {/each}
      {#each edges as edge, i (i)}
        {const [a, b] = $derived([places.get(edge.from), places.get(edge.to)])}
        {#if a && b}
          {const { path, middle, turn } = $derived(arcOf(a, b, (lanes[i] ?? 0) * laneWidth))}
          <g aria-hidden="true" class={["ot-edge", isNear(edge) && "ot-on", !edge.id && "ot-implied"]}>
            <path d={path} />
            {#if edge.text && (isNear(edge) || edges.length <= 30)}
              {const words = $derived(edge.text.length > 26 ? `${edge.text.slice(0, 25)}…` : edge.text)}
              <text transform="translate({middle.x} {middle.y}) rotate({turn})" dy="-4">
                {a.x <= b.x ? `${words} ›` : `‹ ${words}`}
              </text>
            {/if}
          </g>
        {/if}
      {/each}
      {#each nodes as node (node.id)}
        {const { id, name, kind, seat } = $derived(node)}
        {const place = $derived(places.get(id))}
        {#if place}
          <g
            class={["ot-node", seat && "ot-played", hubs.includes(id) && "ot-well-tied", seeds.includes(id) && "ot-on"]}
            data-kind={kind}
            data-status={node.status}
            role="button"
            tabindex="0"
            aria-label={name}
            transform="translate({place.x} {place.y})"
            onpointerenter={() => (hovered = id)}
            onpointerleave={() => (hovered = undefined)}
            {@attach clickable(id)}
          >
            <circle r="23" />
            {#if nodes.length <= PICTURED || seat}
              {const picture = $derived(node.picture ?? (seat ? undefined : live.view.portraitOf(id)))}
              <image
                href={pictures().source({ id, name, kind, picture })}
                x="-21"
                y="-21"
                width="42"
                height="42"
                preserveAspectRatio="xMidYMid slice"
              />
            {/if}
            <text y="39">{node.status === "dead" ? "† " : ""}{name.length > 22 ? `${name.slice(0, 21)}…` : name}</text>
          </g>
        {/if}
      {/each}
    </svg>
    <div class="ot-tools">
      {#if !places.size && nodes.length > PICTURED}<ProgressBar share={0} label={t("map.title")} />{/if}
      <Button icon="+" label="map.zoomIn" repeats act={() => zoomBy(1.4)} />
      <Button icon="−" label="map.zoomOut" repeats act={() => zoomBy(1 / 1.4)} />
      <Button label="map.fit" act={fit} />
    </div>
  </div>
  <small>
    {t("map.hint")}
    {#if faintEdges.length}{t("map.faint")}{/if}
    {#if nodes.length === MOST && all.length > MOST}{t("map.limit", { max: MOST })}{/if}
  </small>
  <MapList {nodes} {edges} {faintEdges} {onpick} />
</div>
