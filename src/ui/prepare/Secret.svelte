<!-- Shows this player's own secret about a story element, or about one that they have prepared. -->
<script lang="ts">
  import { preparedBy } from "../../rules/preparation/access.ts";
  import { getUi } from "../context.ts";
  import Field from "../parts/Field.svelte";
  import Move from "../parts/Move.svelte";
  import Prose from "../parts/Prose.svelte";

  const { drafts, live, send, t } = getUi();

  interface Props {
    about: string;
    name: string;
    /** Whether to offer a field while there is no secret yet. */
    invites: boolean;
    reveals?: boolean;
  }
  const { about, name, invites, reveals = true }: Props = $props();
  const [secret, ...handed] = $derived(
    preparedBy(live.table, live.view.sender.user).filter((each) => each.about === about),
  );
</script>

{#if secret ?? invites}
  <div class="ot-stack ot-secret">
    {#if secret}<small>{t("prepare.secret")} · {t("readers.me")}</small>{/if}
    <Field
      name="{about}.secret"
      label={t("prepare.secretOf", { name })}
      value={secret?.text ?? ""}
      inPlace
      long
      readers="me"
      onsubmit={(text: string, was: string) => send({ type: "keepSecret", about, text, was })}
    />
    {#if secret && reveals}
      {const command = $derived({ type: "revealPrepared", item: secret.id } as const)}
      <Move
        label="prepare.reveal"
        {command}
        submit={() => send({ ...command, shown: { text: drafts.onScreen(`${about}.secret`, secret.text) } })}
      />
    {/if}
    {#each handed as { id, text } (id)}
      <p><Prose {text} /></p>
      {#if reveals}<Move label="prepare.reveal" command={{ type: "revealPrepared", item: id, shown: { text } }} />{/if}
    {/each}
  </div>
{/if}
