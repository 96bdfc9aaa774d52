import "./styles/core.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/interface.css";
import "./styles/sidebar.css";
import "./styles/windows.css";
import { messageOf } from "../shared/objects.ts";
import { boot } from "./boot.ts";
import { h } from "./core/dom.ts";
import { page, seat } from "./core/page.ts";
import { showJoinPage } from "./shell/join.ts";
import { showTheme } from "./shell/theme.ts";

showTheme();
if (page.view === "join") showJoinPage();
else if (!seat) location.replace("join");
else {
  sessionStorage.setItem("practice.user", seat.id);
  boot().catch((error: unknown) => {
    document.body.append(h("p", { class: "pt-join", role: "alert" }, `The table could not start: ${messageOf(error)}`));
    reportError(error);
  });
}
