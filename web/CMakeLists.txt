# app and embed are pure, so they build natively too, for their tests.
life_layer(app USES life_simulation life_json)
life_layer(embed USES life_app)
