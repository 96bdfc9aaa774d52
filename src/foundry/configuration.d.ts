import type { TurnFlags } from "../client/ports.ts";
import type { Waiting } from "../rules/core/procedures.ts";
import type { FinishedConflict } from "../rules/orbit/finished.ts";
import type { CardData, ChapterModel, CharacterData, OptionData, PictureModel, TraitData } from "./documents/models.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface SystemNameConfig {
    name: "orbit-table";
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof CharacterData };
    Item: { trait: typeof TraitData; option: typeof OptionData };
    ChatMessage: { card: typeof CardData };
    JournalEntryPage: { chapter: typeof ChapterModel; picture: typeof PictureModel };
  }
  interface FlagConfig {
    Actor: { "orbit-table": { madeFor?: string; restoredFrom?: string; seat?: string; scratch?: boolean } };
    User: { "orbit-table": { scratch?: boolean; turns?: TurnFlags } };
    ChatMessage: {
      "orbit-table": {
        seat?: string;
        character?: string;
        narrating?: boolean;
        strikes?: string;
        line?: string;
        scratch?: boolean;
      };
    };
    JournalEntry: {
      "orbit-table": {
        campaign?: string;
        generation?: number;
        home?: { id: string; created?: number };
        replaced?: boolean;
        cast?: Record<string, string>;
        number?: number;
        session?: number;
        page?: string;
        aside?: boolean;
        scratch?: boolean;
      };
    };
    JournalEntryPage: { "orbit-table": { archivists?: Record<string, number>; packers?: Record<string, number> } };
  }
  interface SettingConfig {
    "orbit-table.generation": number;
    "orbit-table.campaign": string;
    "orbit-table.chime": boolean;
    "orbit-table.frame": string;
    "orbit-table.layout": string;
    "orbit-table.phoneCanvas": string;
    "orbit-table.tookCanvas": boolean;
    "orbit-table.openOnJoin": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "orbit-table.changed": () => void;
      "orbit-table.conflictEnded": (conflict: FinishedConflict) => void;
      "orbit-table.narratorChanged": (narrator: string | null, previous: string | null) => void;
      "orbit-table.waitingFor": (waiting: Waiting) => void;
      chatCommandsReady: (commander: {
        register(command: Record<"name" | "module" | "description", string>): void;
      }) => void;
      openDetachedWindow: (id: string, window: Window) => void;
      diceSoNiceMessagePreProcess: (id: string, interception: { willTrigger3DRoll: boolean }) => void;
      diceSoNiceMessageProcessed: (id: string, interception: { willTrigger3DRoll: boolean }) => void;
    }
  }
}

declare global {
  interface ReadyGame {
    dice3d?: { showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean> };
  }
}
