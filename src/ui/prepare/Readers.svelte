<!-- Says that something lies face down, and who knows it. -->
<script lang="ts">
  import { byId } from "../../rules/core/lists.ts";
  import type { Prepared } from "../../rules/preparation/state.ts";
  import { seatIdOf } from "../../rules/seats/users.ts";
  import { getUi } from "../context.ts";

  const { listOf, live, nameOf, t } = getUi();
  const { items }: { items: readonly Prepared[] } = $props();
  const names = $derived.by(() => {
    const { table, players } = live.view;
    const seats = new Set(items.flatMap(({ readers = [] }) => readers.map((user) => seatIdOf(table, user))));
    return [...seats].map((seat) =>
      (players.get(seat) ?? byId(table.seats, seat)) ? nameOf(seat) : t("table.someone"),
    );
  });
</script>

{names.length ? t("secret.knownTo", { names: listOf(names) }) : t("secret.faceDown")}
