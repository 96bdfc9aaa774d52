import { parseRecord } from "../../story/record.ts";
import { finishedCard } from "../../ui/finished-card.ts";
import { t } from "../../ui/words.ts";
import type { Client } from "../client.ts";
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
  const dice = await Promise.all(rolls.map((roll) => roll.render()));
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(systemPath("templates/card.hbs"), {
    ...(typeof record === "object" && finishedCard(record, dice)),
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
