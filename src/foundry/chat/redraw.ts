import { reporting } from "../../report.ts";

export function redrawMessage(message: ChatMessage.Implementation): void {
  // The V13 types leave ChatLog's members out.
  const chat = ui.chat as unknown as { updateMessage(message: ChatMessage.Implementation): Promise<void> };
  chat.updateMessage(message).catch(reporting("A chat message could not be redrawn"));
}
