import type { App } from "../app/app";
import type { Match } from "../session/match";
import type { Session } from "../session/session";
import type { Table } from "./table";

export interface TableProps {
  app: App;
  session: Session;
  match: Match;
  table: Table;
}
