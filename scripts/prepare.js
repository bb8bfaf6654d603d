// npm builds a package from a git URL by its `prepare` script. pnpm runs that script after every
// install, the one that this build starts included, so under pnpm it does nothing: pnpm has `prepack`.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  execSync("npm run --silent build:cli", { stdio: "inherit" });
}
