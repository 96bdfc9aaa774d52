import { reporting } from "../../report.ts";
import { shownMessage } from "../../client/safety/messages.ts";
import { messageData } from "../ports/chat.ts";
import { parseRecord } from "../../story/cards/record.ts";
import { t } from "../strings.ts";
import { lazy } from "../../client/lazy.ts";
import { CardData } from "../documents/models.ts";
import { isStream } from "../system.ts";
import { systemPath } from "../../client/system.ts";
import { markAuthors, offerAsMoment } from "./moment.ts";
import { isTakenBack } from "../../client/chat/taken-back.ts";
import type { FoundryClient } from "../client.ts";

async function drawCard(
  client: FoundryClient,
  content: HTMLElement,
  { entry, live }: CardData,
  text: string,
  rolls: Roll[],
): Promise<void> {
  const record = text ? parseRecord(text) : "unreadable";
  // Without a record to draw, the message's own text stays.
  if (record === "newer") content.appendChild(content.ownerDocument.createElement("p")).append(t("card.newer"));
  if (record === "newer" || (record === "unreadable" && !live)) return;
  const finished = typeof record === "object" && record.lines.length > 0;
  // A failure must not stop the chat from being drawn.
  const code = finished && (await lazy(import("../../ui/finished-card.ts")).catch(reporting("A card cannot be drawn")));
  if (finished && !code && !live) return;
  if (finished && code) await code.loadFaces(client.host, record);
  const dice = await Promise.all(rolls.map((roll) => roll.render()));
  const card = document.createElement("div");
  card.innerHTML = await foundry.applications.handlebars.renderTemplate(systemPath("templates/card.hbs"), {
    ...(finished && code && code.finishedCard(client.host, record, dice)),
    live,
    takenBack: isTakenBack(client, entry),
  });
  if (code) code.linkMentions(client.host, card);
  const element = card.querySelector<HTMLElement>(".ot-live");
  // Whatever a module has added stays. Format 1 stored a bare paragraph.
  const plain = content.querySelector(".ot-plain") ?? content.querySelector(":scope > p");
  if (plain) plain.replaceWith(...card.childNodes);
  else content.prepend(...card.childNodes);
  if (element) await client.liveCards.place(element, live);
}

/** Hides struck words until the message's author or a Gamemaster takes them out. Foundry's server has cleaned this HTML. */
function hideStruck(element: Element | null, stored: string, shown: string): void {
  if (element && shown !== stored) element.innerHTML = shown;
}

export function registerMessages(client: FoundryClient): void {
  class TableMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const element = await super.renderHTML(options);
      const content = element.querySelector<HTMLElement>(".message-content");
      if (!content || !this.isContentVisible) return element;
      // The stream view draws its chat before any hook says that documents are there.
      client.connection.watchJournal();
      const stored = messageData(this);
      const shown = shownMessage(client, stored);
      hideStruck(content, stored.content, shown.content);
      hideStruck(element.querySelector(".flavor-text"), stored.flavor, shown.flavor);
      const sender = element.querySelector(".message-sender");
      if (sender && shown.alias !== stored.alias) sender.textContent = shown.alias || (this.author?.name ?? "");
      // The announcer has told the move, so a chat log that a module has made live must not tell it again.
      if (this.system instanceof CardData) element.setAttribute("aria-live", "off");
      if (this.system instanceof CardData) await drawCard(client, content, this.system, shown.record, this.rolls);
      else if (!isStream()) offerAsMoment(client, this, element, shown.content);
      return element;
    }
  }
  CONFIG.ChatMessage.documentClass = TableMessage;
  markAuthors(client);
}
