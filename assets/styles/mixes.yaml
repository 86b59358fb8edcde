# The usual mix of each class's styles, by place and then by region. An entry for a place and a region wins over one
# for the place, and that over one for the region. Without any, a class has the weights of its styles' own list.
old_town:
  all:
    road: {cobbles: 1}
