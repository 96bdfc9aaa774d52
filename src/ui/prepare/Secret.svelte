<!-- Shows the secrets about an element, a character or a scene: what lies face down, and then this player's own. -->
<script lang="ts">
  import { recordOf } from "../../rules/cast/records.ts";
  import type { Command } from "../../rules/core/decide.ts";
  import { getUi } from "../context.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";
  import FaceDown from "./FaceDown.svelte";
  import { marksSecrets } from "./face-down.ts";

  const { drafts, live, send, t } = getUi();

  interface Props {
    about: string;
    name: string;
    /** Whether to offer a field while there is no secret yet. */
    invites: boolean;
    reveals?: boolean;
    /** A scene's secret is called its notes. */
    label?: "prepare.secret" | "prepare.notes";
  }
  const { about, name, invites, reveals = true, label = "prepare.secret" }: Props = $props();
  const [secret, ...handed] = $derived(
    live.table.preparation.filter((each) => each.about === about && each.kind === "secret" && each.owner),
  );
  const aliases = $derived(live.table.preparation.length ? recordOf(live.table, about)?.aliases : undefined);

  function shareAsShown(command: Command): unknown {
    const shown = { text: drafts.onScreen(`${about}.secret`, secret?.text ?? "") };
    return (command.type === "revealPrepared" || command.type === "layFaceDown") && send({ ...command, shown });
  }
</script>

<FaceDown subject={{ id: about, name, aliases }} {label} {reveals} />
{#if secret ?? invites}
  <div class="ot-stack ot-secret">
    {#if secret}<small>{t(label)} · {t("readers.me")}</small>{/if}
    <Field
      name="{about}.secret"
      label={t(`${label}Of`, { name })}
      value={secret?.text ?? ""}
      inPlace
      long
      readers="me"
      onsubmit={(text: string, was: string) => send({ type: "keepSecret", about, text, was })}
    />
    {#if secret && reveals}
      <div class="ot-row">
        <Move label="prepare.reveal" command={{ type: "revealPrepared", item: secret.id }} submit={shareAsShown} />
        {#if marksSecrets(live.view)}
          <Move
            label="secret.lay"
            hint={t("secret.layHint")}
            command={{ type: "layFaceDown", item: secret.id }}
            submit={shareAsShown}
          />
        {/if}
      </div>
    {/if}
    {#each handed as { id, text } (id)}
      <p><Prose {text} /></p>
      {#if reveals}
        <div class="ot-row">
          <Move label="prepare.reveal" command={{ type: "revealPrepared", item: id, shown: { text } }} />
        </div>
      {/if}
    {/each}
  </div>
{/if}
