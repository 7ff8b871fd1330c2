import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
    { ignores: ["build/"] },
    js.configs.recommended,
    {
        files: ["**/*.ts"],
        extends: [ts.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
    },
    {
        files: ["src/**/*.ts", "packaging/**/*.ts"],
        rules: { "@typescript-eslint/explicit-function-return-type": "error" },
    },
);
