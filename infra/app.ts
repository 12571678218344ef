import { App, CfnOutput, Stack, Validations } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { DiceHall } from "./aws/dice-hall.ts";
import { BadOption, readContext } from "./aws/options.ts";
import { BadGame } from "./games/rules-file.ts";

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));

try {
  const { stackName, props } = readContext(app.node.getAllContext());
  const stack = new Stack(app, stackName, { description: "Dice Hall: a games room, with its page, API and table." });
  // The id "Hall" is part of the table's logical id. Changing it would give every deployed hall a new, empty table.
  const hall = new DiceHall(stack, "Hall", props);

  new CfnOutput(stack, "PageUrl", { value: hall.url });
  new CfnOutput(stack, "JoinUrl", {
    value: hall.joinUrl,
    description: "Give this to your players. Whoever opens it can register.",
  });
  new CfnOutput(stack, "LeaderboardUrl", { value: hall.leaderboardUrl });
  new CfnOutput(stack, "TableName", { value: hall.table.tableName, description: "For dice-hall's --table." });
  new CfnOutput(stack, "MakeOwnerKey", {
    value: `npx dice-hall host-key --table ${hall.table.tableName} --region ${stack.region}`,
    description: "Run this to make the owner's key. It prints a link that opens the host's desk, once.",
  });
  if (props.domainName) {
    const value = hall.distribution.distributionDomainName;
    new CfnOutput(stack, "DnsTarget", { value, description: `Point ${props.domainName} at this.` });
  }
} catch (error) {
  if (!(error instanceof BadOption || error instanceof BadGame)) throw error;
  console.error(error.message);
  process.exit(1);
}
