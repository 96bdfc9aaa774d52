import { retype, typedChat } from "../chat/input.ts";
import { chatLog } from "../chat/log.ts";

/** Moves core's own chat into the holder, so that its commands, whispers and modules work. Returns a function that puts it back. */
export function borrowChat(holder: HTMLElement): () => void {
  const home = document.createComment("The chat is on the phone screen.");
  const chat = ui.chat.element;
  const move = (to: (element: HTMLElement) => void): void => {
    // V14's editor may start afresh when it is moved.
    const typed = typedChat();
    to(chat);
    if (typed && !typedChat()) retype(typed);
  };
  chat.before(home);
  move((element) => holder.append(element));
  showLatestChat();
  // The keyboard shortens the log, which would hide the message that is being answered.
  const resizes = new ResizeObserver(() => chatLog().scrollBottom());
  resizes.observe(holder);
  return () => {
    resizes.disconnect();
    move((element) => home.replaceWith(element));
  };
}

export function showLatestChat(): void {
  // Core keeps the input with the log only while it takes the log to be in sight.
  ui.chat.activate();
  ui.sidebar.expand();
  chatLog().scrollBottom();
}
