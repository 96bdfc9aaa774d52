import { reporting } from "../../report.ts";
import { parseRecord } from "../../story/record.ts";
import { t } from "../../ui/words.ts";
import type { Client } from "../client.ts";
import { lazy } from "../lazy.ts";
import { CardData } from "../models.ts";
import { systemPath } from "../system.ts";
import { isTakenBack } from "./taken-back.ts";

async function drawCard(
  client: Client,
  content: HTMLElement,
  { entry, live, record: text }: CardData,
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
  const dice = await Promise.all(rolls.map((roll) => roll.render()));
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(systemPath("templates/card.hbs"), {
    ...(finished && code && code.finishedCard(record, dice)),
    live,
    takenBack: isTakenBack(client, entry),
  });
  const element = content.querySelector<HTMLElement>(".ot-live");
  if (element) await client.liveCards.place(element, live);
}

export function registerMessages(client: Client): void {
  class TableMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const element = await super.renderHTML(options);
      const content = element.querySelector<HTMLElement>(".message-content");
      if (content && this.system instanceof CardData && this.isContentVisible) {
        await drawCard(client, content, this.system, this.rolls);
      }
      return element;
    }
  }
  CONFIG.ChatMessage.documentClass = TableMessage;
}
