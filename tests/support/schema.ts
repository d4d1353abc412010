import { Ajv } from "ajv";
import schema from "../../docs/dungeon.schema.json" with { type: "json" };

const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

/** How a dungeon's JSON differs from the documented schema. */
export function schemaErrors(json: unknown) {
  return validate(json)
    ? []
    : validate.errors!.map((error) => `${error.instancePath} ${error.message}`);
}
