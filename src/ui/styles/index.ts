import "./index.css";

// Each ruleset's colours, which finished cards need before any component has loaded.
import.meta.glob("../*/colours.css", { eager: true });
