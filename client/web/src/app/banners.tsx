import { ClassBanner } from "../class/class_banner";
import { ClaimBanner } from "../connect/claim_banner";
import { ConnectionBanner } from "../connect/connection_banner";
import { HostBanners } from "../host/host_banners";
import type { App } from "./app";

/** The most urgent comes first, since above a full table only the first may be in sight. */
export function Banners({ app, isOverTable }: { app: App; isOverTable?: boolean }) {
  const { session } = app;
  return (
    <div role="alert" class={isOverTable ? "table-banners" : undefined}>
      {session && <ConnectionBanner session={session} />}
      {session?.isOnline && <ClassBanner app={app} session={session} />}
      {session?.isOnline && <ClaimBanner app={app} session={session} />}
      {session?.isOnline && <HostBanners app={app} session={session} />}
    </div>
  );
}
