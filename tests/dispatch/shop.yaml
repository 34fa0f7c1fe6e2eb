- name: place_order
  description: Order one product for a customer.
  parameters:
    type: object
    properties:
      note: {type: string, maxLength: 40, description: Text for the packer}
      count: {type: integer, minimum: 1, description: How many to send}
      wrap: {type: boolean, default: false, description: Whether it is a gift}
      stops:
        type: array
        description: Where the parcel calls
        items:
          type: object
          properties:
            town: {type: string, description: Name of the town}
            floor: {type: integer, description: Floor of the building}
          required: [town]
          additionalProperties: false
    required: [count]
    additionalProperties: false

- name: list_stock
  description: List all products that are in stock.
  parameters: {type: object}

- name: shop.close
  description: Close the shop for the day.
  parameters:
    type: object
    properties:
      reason: {type: [string, "null"], description: Shown on the door}
    required: [reason]
    additionalProperties: false
