schemac_add_library(stock-item SCHEMA "api.yaml#/$defs/Item" SAMPLES sample.json
  RESOLVE https://example.com/=remote CUSTOM_FORMATS short=is_short)
schemac_add_library(old_day SCHEMA day.json NAME day DRAFT 4 FORMATS OFF KIND plain)
schemac_add_library(greet SCHEMA tools.json TOOL greet TARGET anthropic IGNORE description
  WITH decode encode)
