# Things for scripted people to hold. They weigh nothing, so no street is dressed with them unasked. Scripts rely on
# their sizes, so each is within a few per cent of its drawing.

parcel: {variants: 1, size: [0.98, 1.02]}
tote: {like: parcel, variants: 1}
bottle: {like: parcel, variants: 1}
phone: {like: parcel, variants: 1}
