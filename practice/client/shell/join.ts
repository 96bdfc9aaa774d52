import { h } from "../core/dom.ts";
import { isV14, page, seatAddress } from "../core/page.ts";

/** Foundry's field names: a list of users in V13, a text field in the V14 build imitated (foundryvtt#14667). */
export function showJoinPage(): void {
  const { users, manifest } = page;
  const field = isV14
    ? h("input", { type: "text", name: "username", list: "user-names", autocomplete: "off", required: true })
    : h(
        "select",
        { name: "userid", class: "pt-select" },
        ...users.map(({ id, name }) => h("option", { value: id }, name)),
      );
  const problem = h("p", { role: "alert" });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const typed = field.value.trim().toLowerCase();
    const user = users.find(({ id, name }) => id === field.value || name.toLowerCase() === typed);
    if (user) location.assign(seatAddress(user.id));
    else problem.textContent = `Nobody here is called "${field.value}".`;
  };
  const seats = users.map(({ id, name }) => h("a", { class: "pt-button", href: `${seatAddress(id)}&welcome` }, name));
  const form = h(
    "form",
    { id: "join-game-form", class: "pt-stack", onsubmit },
    h("h1", {}, manifest.title),
    h("p", {}, "A practice table, not Foundry. Take a seat: each tab can be a different player."),
    h("div", { class: "pt-seats" }, ...seats),
    h("label", { class: "pt-stack" }, "Or join by name", field),
    h("datalist", { id: "user-names" }, ...users.map(({ name }) => h("option", { value: name }))),
    problem,
    h("button", { name: "join", class: "pt-button pt-main" }, "Join"),
  );
  document.body.append(h("main", { class: "pt-join" }, form));
}
