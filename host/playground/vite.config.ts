import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
